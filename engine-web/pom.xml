<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tickwork</groupId>
    <artifactId>tickwork-parent</artifactId>
    <version>1</version>
  </parent>

  <artifactId>engine-web</artifactId>
  <version>0.1.0</version>
  <description>The engine's back end in a browser. It runs only as WebAssembly, which engine-web-build makes of it.</description>

  <dependencies>
    <dependency>
      <groupId>dev.tickwork</groupId>
      <artifactId>engine-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickwork</groupId>
      <artifactId>engine-render</artifactId>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso-apis</artifactId>
    </dependency>
    <dependency>
      <!-- TeaVM's annotations refer to these, and javac warns without them. -->
      <groupId>org.jetbrains</groupId>
      <artifactId>annotations</artifactId>
      <version>26.0.2</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <!-- A game that has sound brings this itself. -->
      <groupId>dev.tickwork</groupId>
      <artifactId>engine-audio</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <!-- And so does a game that has matches. -->
      <groupId>dev.tickwork</groupId>
      <artifactId>engine-match</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>io.airlift</groupId>
      <artifactId>aircompressor</artifactId>
    </dependency>
  </dependencies>
</project>
