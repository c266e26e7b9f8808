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

  <properties>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.source.skip>true</maven.source.skip>
    <!-- Building the site alone takes minutes that mvn verify does not have. -->
    <skipTests>true</skipTests>
  </properties>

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

  <build>
    <plugins>
      <plugin>
        <!-- ./play web starts the JVM with this class path. -->
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputFile>${project.build.directory}/classpath.txt</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- The browser tests run with the slow ones, on a site that is optimised as a player's is. -->
      <id>slow</id>
      <properties>
        <skipTests>false</skipTests>
        <test.jvmArgs>-Dtickwork.web.optimised=true</test.jvmArgs>
      </properties>
    </profile>
    <profile>
      <!-- For play.cmd: listed one by one, the jars would outgrow a Windows command line. -->
      <id>lib</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <id>lib</id>
                <phase>package</phase>
                <goals>
                  <goal>copy-dependencies</goal>
                </goals>
                <configuration>
                  <includeScope>runtime</includeScope>
                  <stripVersion>true</stripVersion>
                  <outputDirectory>${project.build.directory}/lib</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
