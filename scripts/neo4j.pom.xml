<?xml version="1.0" encoding="UTF-8"?>
<!-- Names the jars of the throwaway server. Neo4j is GPL-3, so it runs as its own process and is never shipped. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>surmise</groupId>
  <artifactId>throwaway-neo4j</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <dependencies>
    <dependency>
      <groupId>org.neo4j</groupId>
      <artifactId>neo4j</artifactId>
      <version>5.26.30</version>
    </dependency>
  </dependencies>
</project>
