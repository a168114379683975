#!/bin/sh
# Turns each order in the queue into a receipt.
set -eu

while sleep 0.2; do
  for order in /queue/*.order; do
    [ -s "$order" ] || continue
    # Stands for a payment provider.
    sleep 1
    wget -qO "$order" "http://catalogue:8080/$(cat "$order")"
    mv "$order" "${order%.order}.receipt"
  done
done
