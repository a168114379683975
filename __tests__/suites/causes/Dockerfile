ARG IMAGE
FROM $IMAGE
ARG PLANTED
ARG LABEL
RUN sleep $PLANTED && printf '%s\n' "sleep $PLANTED" 'exec "$@"' >/entrypoint
ENTRYPOINT ["sh", "/entrypoint"]
