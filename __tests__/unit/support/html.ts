// Markdown as a real GFM parser and a real HTML parser see it.
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { type DefaultTreeAdapterTypes as Tree, parseFragment } from 'parse5';

export function parsed(markdown: string): Tree.DocumentFragment {
  return parseFragment(
    micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] }),
  );
}

export function elements(node: Tree.ParentNode, ...tags: string[]): Tree.Element[] {
  return node.childNodes.flatMap((child) => {
    if (!('tagName' in child)) return [];
    return [...(tags.length === 0 || tags.includes(child.tagName) ? [child] : []), ...elements(child, ...tags)];
  });
}

export function tagsIn(node: Tree.ParentNode): string[] {
  return elements(node).map(({ tagName }) => tagName);
}

export function textIn(node: Tree.Node): string {
  if ('value' in node) return node.value;
  return 'childNodes' in node ? node.childNodes.map(textIn).join('') : '';
}
