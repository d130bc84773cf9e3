# What the test changes in deploy/compose.yaml: its own image, and a network that leads nowhere.
services:
  server:
    image: hollowgate-server:test
    restart: "no"
    ports: !reset []
    environment:
      HOLLOWGATE_PORT: 27373
      HOLLOWGATE_REQUIRE_TLS: "true"
      HOLLOWGATE_SILENCE_SECONDS: 5

networks:
  default:
    internal: true
