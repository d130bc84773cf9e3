# `docker compose up` in this folder hosts a server. Its settings are in hollowgate.toml, and your
# own maps go into maps/. See docs/deploying.md.
name: hollowgate

services:
  server:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
      target: server
    ports:
      - ${HOLLOWGATE_PUBLISH:-27373}:27373
    environment:
      HOLLOWGATE_CONFIG: /etc/hollowgate.toml
      HOLLOWGATE_PASSWORD: # From your shell, or from a file .env here.
    volumes:
      - data:/data
      - ./maps:/maps:ro
      - ./hollowgate.toml:/etc/hollowgate.toml:ro
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    logging:
      driver: local # It rotates the log.

volumes:
  data:
