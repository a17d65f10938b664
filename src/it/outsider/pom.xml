<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>outsider</groupId>
  <artifactId>outsider</artifactId>
  <version>1</version>
  <description>Tests a Patina project through the tester's kit. Copy this folder to start your own.</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <patina.version>0.1.0</patina.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>patina</groupId>
      <artifactId>patina</artifactId>
      <version>${patina.version}</version>
    </dependency>
    <dependency>
      <groupId>patina</groupId>
      <artifactId>patina</artifactId>
      <version>${patina.version}</version>
      <classifier>kit</classifier>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
    </dependency>
    <dependency>
      <groupId>org.testfx</groupId>
      <artifactId>testfx-core</artifactId>
      <version>4.0.18</version>
    </dependency>
    <dependency>
      <groupId>org.testfx</groupId>
      <artifactId>openjfx-monocle</artifactId>
      <version>17.0.10</version>
    </dependency>
  </dependencies>

  <build>
    <!-- The versions that Maven 3.8 picks by itself know neither Java 17 nor JUnit 5. -->
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.4</version>
        <configuration>
          <argLine>--enable-native-access=ALL-UNNAMED</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
