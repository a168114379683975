ARG BASE_IMAGE=busybox
FROM $BASE_IMAGE
COPY --chmod=755 entrypoint.sh /entrypoint.sh
ENTRYPOINT ["/entrypoint.sh"]
