<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tickwork</groupId>
    <artifactId>tickwork-parent</artifactId>
    <version>1</version>
  </parent>

  <artifactId>samples-web</artifactId>
  <version>0.1.0</version>
  <description>The samples in a browser: what ./play web runs, and the tests that drive Chromium.</description>

  <dependencies>
    <dependency>
      <groupId>dev.tickwork</groupId>
      <artifactId>samples</artifactId>
      <version>0.1.0</version>
    </dependency>
    <dependency>
      <groupId>dev.tickwork</groupId>
      <artifactId>engine-web-build</artifactId>
    </dependency>
  </dependencies>
</project>
