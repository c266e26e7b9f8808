<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tickwork</groupId>
    <artifactId>tickwork-parent</artifactId>
    <version>1</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <!-- JeroMQ's CURVE needs jnacl, whose only release has no module descriptor, so jlink refuses it. -->
  <artifactId>jnacl-module</artifactId>
  <version>1.0.0</version>
  <description>Neil Alexander's jnacl, unchanged but for a module descriptor.</description>

  <licenses>
    <license>
      <name>BSD-2-Clause</name>
      <url>https://opensource.org/license/bsd-2-clause</url>
    </license>
  </licenses>

  <properties>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.test.skip>true</maven.test.skip>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>eu.neilalexander</groupId>
                  <artifactId>jnacl</artifactId>
                  <version>1.0.0</version>
                </artifactItem>
              </artifactItems>
              <includes>com/**</includes>
              <outputDirectory>${project.build.outputDirectory}</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
