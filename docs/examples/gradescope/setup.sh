#!/bin/sh
# Zip this with run_autograder, your assignment.toml and a parlor binary for Linux.
apt-get update && apt-get install -y python3 build-essential default-jdk-headless
chmod +x /autograder/source/parlor
