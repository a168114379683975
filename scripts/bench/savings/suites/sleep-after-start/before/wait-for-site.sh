#!/usr/bin/env bash
sleep 4
