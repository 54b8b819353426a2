services:
  neo4j:
    image: neo4j:5.26-community
    restart: unless-stopped
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?choose a password of 8 characters or more}
      NEO4J_client_allow__telemetry: 'false'
      NEO4J_dbms_usage__report_enabled: 'false'
      NEO4J_server_bolt_telemetry_enabled: 'false'
      NEO4J_server_memory_heap_max__size: 1G
    volumes:
      - graph:/data
    healthcheck:
      test: ['CMD-SHELL', 'NEO4J_USERNAME=neo4j NEO4J_PASSWORD="$${NEO4J_AUTH#*/}" cypher-shell "RETURN 1"']
      interval: 15s
      start_period: 2m

  surmise:
    build: .
    init: true
    restart: unless-stopped
    depends_on:
      neo4j:
        condition: service_healthy
    environment:
      SURMISE_ALLOWED_HOSTS: ${SURMISE_ALLOWED_HOSTS:-localhost}
      NEO4J_URI: bolt://neo4j:7687
      NEO4J_PASSWORD: ${NEO4J_PASSWORD}
    ports:
      - 127.0.0.1:4000:4000
    volumes:
      - models:/data

volumes:
  graph:
  models:
