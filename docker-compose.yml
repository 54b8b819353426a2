x-confined: &confined
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  logging:
    driver: local

x-surmise: &surmise
  <<: *confined
  build: .
  init: true
  # Longer than the time limit, for which a stopping server waits for open requests.
  stop_grace_period: 40s
  depends_on:
    neo4j:
      condition: service_healthy
  env_file:
    - path: .env
      required: false
  environment:
    SURMISE_HOME: /data
    NEO4J_URI: bolt://neo4j:7687
    NEO4J_USERNAME: neo4j
    NEO4J_PASSWORD: ${NEO4J_PASSWORD}
  # The default network is the way out: the server's to a JWT issuer, and the worker's to the sources.
  networks: [default, store]
  volumes:
    - models:/data

services:
  neo4j:
    <<: *confined
    image: neo4j:5.26-community
    user: neo4j
    stop_grace_period: 2m
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?choose a password of 8 characters or more}
      NEO4J_client_allow__telemetry: 'false'
      NEO4J_dbms_usage__report_enabled: 'false'
      NEO4J_server_bolt_telemetry_enabled: 'false'
      NEO4J_server_memory_heap_max__size: 1G
    networks: [store]
    volumes:
      - graph:/data
    healthcheck:
      test: ['CMD-SHELL', 'NEO4J_USERNAME=neo4j NEO4J_PASSWORD="$${NEO4J_AUTH#*/}" cypher-shell "RETURN 1"']
      interval: 15s
      start_period: 2m

  server:
    <<: *surmise
    command: [serve, --host, 0.0.0.0, --no-worker]
    ports:
      - 127.0.0.1:4000:4000

  worker:
    <<: *surmise
    command: [worker]
    # The image's check asks a server, and a worker runs none.
    healthcheck:
      disable: true

networks:
  store:
    internal: true

volumes:
  graph:
  models:
