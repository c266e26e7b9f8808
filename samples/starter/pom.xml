<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>com.example</groupId>
  <artifactId>starter</artifactId>
  <version>1.0</version>
  <name>Coin Dash</name>

  <properties>
    <game.mainClass>com.example.starter.CoinDash</game.mainClass>
    <!-- The version of the shipped folder. macOS takes one to three whole numbers, of which the first is not 0. -->
    <game.version>1.0.0</game.version>
    <!-- The first lets a JVM pass over those that it does not know: the third is for JDK 26, and the last for macOS. -->
    <game.jvmOptions>-XX:+IgnoreUnrecognizedVMOptions --enable-native-access=ALL-UNNAMED --enable-final-field-mutation=ALL-UNNAMED -XstartOnFirstThread</game.jvmOptions>
    <!-- The options that exec:exec gives the game. Replace them with -Dgame.args="...". -->
    <game.args>--watch</game.args>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.tickwork</groupId>
        <artifactId>engine-bom</artifactId>
        <version>0.2.0</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <!-- Drop any module that your game does not need. There are also engine-physics, engine-ecs and engine-assets. -->
    <dependency>
      <groupId>dev.tickwork</groupId>
      <artifactId>engine-render-gl</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickwork</groupId>
      <artifactId>engine-audio</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickwork</groupId>
      <artifactId>engine-ui</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickwork</groupId>
      <artifactId>engine-replay</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickwork</groupId>
      <artifactId>engine-net</artifactId>
    </dependency>
    <dependency>
      <groupId>ch.qos.logback</groupId>
      <artifactId>logback-classic</artifactId>
      <version>1.6.8</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <!-- The playtester and the inspector. Tests and exec:exec have them, and what you ship does not. -->
      <groupId>dev.tickwork</groupId>
      <artifactId>engine-tools</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>${project.artifactId}</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <argLine>${game.jvmOptions}</argLine>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.1</version>
      </plugin>
      <plugin>
        <!-- One jar for Linux, Windows and macOS: target/jar/starter.jar. -->
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <outputFile>${project.build.directory}/jar/${project.artifactId}.jar</outputFile>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/INDEX.LIST</exclude>
                  </excludes>
                </filter>
                <filter>
                  <!-- LWJGL's class jars hold the same checksums. -->
                  <artifact>org.lwjgl:*:*:natives-*</artifact>
                  <excludes>
                    <exclude>META-INF/**</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>${game.mainClass}</mainClass>
                  <manifestEntries>
                    <Multi-Release>true</Multi-Release>
                    <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                    <Enable-Final-Field-Mutation>ALL-UNNAMED</Enable-Final-Field-Mutation>
                  </manifestEntries>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE</resource>
                </transformer>
                <!-- Each module has its own copy of these files, and the engine needs them all. -->
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/tickwork/state-types</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/tickwork/needs</resource>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <!-- mvn compile exec:exec plays with live reloading. It must follow the shade plugin, whose jar -Pship packs. -->
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <configuration>
          <executable>${java.home}/bin/java</executable>
          <classpathScope>test</classpathScope>
          <commandlineArgs>
            ${game.jvmOptions} -Dtickwork.assets=src/main/resources -cp %classpath ${game.mainClass} ${game.args}
          </commandlineArgs>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- mvn package -Pship also makes target/ship/starter, which runs on this kind of system with no Java. -->
      <id>ship</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-clean-plugin</artifactId>
            <version>3.5.0</version>
            <executions>
              <execution>
                <phase>initialize</phase>
                <goals>
                  <goal>clean</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/jpackage</executable>
                  <commandlineArgs>
                    --type app-image --name ${project.artifactId} --app-version ${game.version}
                    --input target/jar --main-jar ${project.artifactId}.jar --dest target/ship
                    --add-modules java.base,java.naming,java.xml,jdk.localedata,jdk.management,jdk.unsupported
                    --jlink-options "--no-header-files --no-man-pages --strip-native-commands"
                    --java-options "${game.jvmOptions}"
                  </commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <!-- mvn package -Pweb also makes target/web, a site that plays in browsers. Add tickwork:serve to try it. -->
      <id>web</id>
      <build>
        <plugins>
          <plugin>
            <groupId>dev.tickwork</groupId>
            <artifactId>tickwork-maven-plugin</artifactId>
            <version>0.1.0</version>
            <executions>
              <execution>
                <goals>
                  <goal>web</goal>
                  <!-- mvn verify -Pweb also plays src/test/replays in a headless Chromium, and compares the hashes. -->
                  <goal>verify-replays</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
