<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.tickwork</groupId>
  <artifactId>engine-bom</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>
  <description>A set of Tickwork module versions that fit together.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0</url>
    </license>
  </licenses>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.tickwork</groupId>
        <artifactId>engine-math</artifactId>
        <version>0.1.0</version>
      </dependency>
      <dependency>
        <groupId>dev.tickwork</groupId>
        <artifactId>engine-memory</artifactId>
        <version>0.1.0</version>
      </dependency>
      <dependency>
        <groupId>dev.tickwork</groupId>
        <artifactId>engine-time</artifactId>
        <version>0.1.0</version>
      </dependency>
      <dependency>
        <groupId>dev.tickwork</groupId>
        <artifactId>engine-input</artifactId>
        <version>0.1.0</version>
      </dependency>
      <dependency>
        <groupId>dev.tickwork</groupId>
        <artifactId>engine-core</artifactId>
        <version>0.1.0</version>
      </dependency>
      <dependency>
        <groupId>dev.tickwork</groupId>
        <artifactId>engine-physics</artifactId>
        <version>0.1.0</version>
      </dependency>
      <dependency>
        <groupId>dev.tickwork</groupId>
        <artifactId>engine-render-gl</artifactId>
        <version>0.1.0</version>
      </dependency>
      <dependency>
        <groupId>dev.tickwork</groupId>
        <artifactId>engine-audio</artifactId>
        <version>0.1.0</version>
      </dependency>
    </dependencies>
  </dependencyManagement>
</project>
