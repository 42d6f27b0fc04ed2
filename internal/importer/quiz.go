package importer

import (
	"fmt"
	"slices"
	"strings"
)

// quiz is one of Katacoda's questions.
type quiz struct {
	prompt  string
	options []option
}

// option is a line under a question: its mark, such as "(*)" or "===", and its text.
type option struct{ mark, text string }

func (p *page) question(found *snippet) string {
	var typed, choices, seen []string
	var flags string
	anyRight := false
	for _, o := range found.quiz.options {
		switch {
		case o.mark[0] == '=':
			typed = append(typed, "- ["+o.mark[1:2]+"] "+codeSpan(o.text))
		case !slices.Contains(seen, o.text):
			box := "- [ ] "
			if strings.ContainsAny(o.mark, "*xX") {
				box, anyRight = "- [x] ", true
			}
			if o.mark[0] == '[' {
				flags = " multiple"
			}
			// Without ids, choices that differ only in their markup would be taken for one.
			seen = append(seen, o.text)
			choices = append(choices, fmt.Sprintf("%s%s <!-- id=%d -->", box, phrase(o.text), len(seen)))
		}
	}
	prompt := phrase(found.quiz.prompt)
	switch {
	case len(typed) > 0:
		choices, flags = typed, ""
	case len(choices) < 2 || !anyRight:
		p.note(p.doc.line(found.line), "the quiz has no right answer or no wrong one, so it is an open question", `add choices as "- [x] text"`)
		choices, flags, prompt = nil, "", strings.TrimSuffix(prompt+" "+phrase(strings.Join(seen, " / ")), " ")
	}
	p.questions++
	text := fmt.Sprintf("[!QUESTION] <!-- id=question-%d%s -->\n%s\n\n%s", p.questions, flags, prompt, strings.Join(choices, "\n"))
	return quoted(strings.TrimSpace(text))
}
