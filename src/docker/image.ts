/** One spelling for each image: `docker.io/library/redis` and `redis:latest` are the same. */
export function normaliseImage(reference: string): string {
  return reference.replace(/^(?:(?:index\.)?docker\.io\/)?(?:library\/)?/, '').replace(/:latest$|:[^/:@]+(?=@)/, '');
}
