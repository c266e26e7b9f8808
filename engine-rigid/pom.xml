<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tickwork</groupId>
    <artifactId>tickwork-parent</artifactId>
    <version>1</version>
  </parent>

  <artifactId>engine-rigid</artifactId>
  <version>0.1.0</version>
  <description>Rigid bodies with rotation and joints, which roll back exactly.</description>

  <dependencies>
    <dependency>
      <groupId>dev.tickwork</groupId>
      <artifactId>engine-math</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickwork</groupId>
      <artifactId>engine-memory</artifactId>
    </dependency>
  </dependencies>
</project>
