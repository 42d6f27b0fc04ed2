import { defineLanguageFacet, Language, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tagHighlighter, tags } from "@lezer/highlight";
import { GFM, type MarkdownConfig, parseCode, parser } from "@lezer/markdown";
import { hcl } from "codemirror-lang-hcl";

const fence = "---";

/** Without this, the last line of the front matter would pass for a heading. */
const frontMatter: MarkdownConfig = {
  defineNodes: [{ name: "FrontMatter", block: true, style: tags.comment }],
  parseBlock: [
    {
      name: "FrontMatter",
      before: "HorizontalRule",
      parse(context, line) {
        if (context.lineStart > 0 || line.text.trim() !== fence) return false;
        while (context.nextLine() && line.text.trim() !== fence);
        context.nextLine();
        context.addElement(context.elt("FrontMatter", 0, context.prevLineEnd()));
        return true;
      },
    },
  ],
};

const hclParser = hcl().language.parser;
const listings = parseCode({ codeParser: (info) => (/^(hcl|tf)\b/.test(info) ? hclParser : null) });

const highlighter = tagHighlighter([
  { tag: tags.heading, class: "hl-heading" },
  { tag: [tags.monospace, tags.url], class: "hl-string" },
  { tag: tags.processingInstruction, class: "hl-operator" },
]);

/** Colours a lesson's text. Only authors download it. */
export const markdown: Extension = [
  new Language(defineLanguageFacet(), parser.configure([GFM, frontMatter, listings])),
  syntaxHighlighting(highlighter),
];
