<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tickwork</groupId>
    <artifactId>tickwork-parent</artifactId>
    <version>1</version>
  </parent>

  <artifactId>engine-assets</artifactId>
  <version>0.2.0</version>
  <description>Tiled maps, Aseprite sprites and ASCII maps.</description>

  <dependencies>
    <dependency>
      <groupId>dev.tickwork</groupId>
      <artifactId>engine-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickwork</groupId>
      <artifactId>engine-physics</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickwork</groupId>
      <artifactId>engine-rigid</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
    </dependency>
    <dependency>
      <groupId>ch.qos.logback</groupId>
      <artifactId>logback-classic</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <!-- Loaded only for a map saved with Zstandard. The pure-Java decoders need Unsafe or a newer Java than 17. -->
    <dependency>
      <groupId>com.github.luben</groupId>
      <artifactId>zstd-jni</artifactId>
      <version>1.5.7-28</version>
    </dependency>
  </dependencies>
</project>
