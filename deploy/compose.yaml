# From this folder: SHACKLE_ADMIN_TOKEN=$(openssl rand -hex 24) docker compose up --detach
services:
  shackle:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    image: shackle-server
    restart: unless-stopped
    ports:
      - "27960:27960/tcp"
      - "27960:27960/udp"
    environment:
      SHACKLE_CONFIG: /etc/shackle/server.toml
      SHACKLE_ADMIN_TOKEN: ${SHACKLE_ADMIN_TOKEN:-}
    volumes:
      - ./server.toml:/etc/shackle/server.toml:ro
      - state:/var/lib/shackle
    # A little over drain_seconds, so that matches can finish.
    stop_grace_period: 630s
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      options:
        max-size: 10m
        max-file: "3"

volumes:
  state:
