package importer

import (
	"regexp"
	"strings"
)

func (p *page) snippet(found *snippet) []string {
	switch {
	case found.quiz != nil:
		return []string{p.question(found)}
	case found.summary != "":
		return p.details(found.summary, found.text)
	case strings.TrimSpace(found.text) == "":
		return nil
	case found.file != nil:
		return p.file(found)
	case found.action == open && !strings.Contains(found.text, "\n"):
		return p.open(found)
	}
	return p.code(found)
}

var (
	solutionPattern = regexp.MustCompile(`(?i)solu[tczç]|answer|lösung|réponse|respuesta|resposta|解答|答え|正解`)
	hintPattern     = regexp.MustCompile(`(?i)hint|\btipp?s?\b|help|clue|stuck|indice|astuce|hinweis|pista|dica|ヒント`)
)

// details makes a hint or a solution of a <details> in a step with a task. Any other stays a fold of the page.
func (p *page) details(summary, masked string) []string {
	isSolution := solutionPattern.MatchString(summary)
	if p.help == nil || p.withheld != nil || !isSolution && !hintPattern.MatchString(summary) {
		return []string{quoted(strings.TrimSpace("[!FAQ] " + summary + "\n\n" + strings.Join(p.nested(masked), "\n\n")))}
	}
	if p.withheld = &p.help.hinted; isSolution {
		p.withheld = &p.help.commands
	}
	blocks := p.nested(masked)
	p.withheld = nil
	if isSolution {
		p.help.solution = append(p.help.solution, blocks...)
	} else if len(blocks) > 0 {
		p.help.hints = append(p.help.hints, strings.Join(blocks, "\n\n"))
	}
	return nil
}

var (
	languagePattern = regexp.MustCompile(`^[\w+#-]*`)
	hclPattern      = regexp.MustCompile(`\A(\s*(#|//).*\n)*\s*(resource|data|variable|output|provider|module|terraform|locals)( +"[^"]*")* *\{`)
	promptPattern   = regexp.MustCompile(`^ *(?:[\w.-]+@[\w.-]+:\S*[$#]|(?:controlplane|ubuntu|master) \$|\$) +`)
)

func (s *snippet) language() string {
	switch language := strings.ToLower(languagePattern.FindString(s.info)); language {
	case "", "sh", "bash", "shell", "zsh", "console", "terminal", "shell-session", "sh-session", "shellsession", "shell-script":
		if hclPattern.MatchString(s.text) {
			return "hcl"
		} else if language != "" || promptPattern.MatchString(s.text) {
			return "sh"
		}
		return "text"
	case "terraform", "tf", "tofu", "opentofu":
		return "hcl"
	case "output", "run", "plain", "plaintext":
		return "text"
	default:
		return language
	}
}

// runs reports whether a snippet is meant for the shell, and for the student to run.
func (p *page) runs(s *snippet) bool {
	return s.action == run || s.action == unmarked && s.language() == "sh" && (p.runsFences || p.withheld != nil)
}

func (p *page) code(found *snippet) (blocks []string) {
	if strings.TrimSpace(found.text) == "" {
		return nil
	}
	p.noteProviders(p.doc.line(found.line), found.text)
	if p.runs(found) {
		for _, e := range exchanges(found) {
			blocks = append(blocks, p.command(e)...)
		}
		return blocks
	}
	if found.action == copyIt && p.withheld != nil && found.language() == "sh" {
		*p.withheld = append(*p.withheld, found.text)
	} else if found.action == copyIt && p.withheld == nil {
		p.shell.follow(found.text)
	}
	attributes := attributesOf(found.info)
	return []string{fence(found.language()+caption(attributes["title"]+attributes["filename"]+attributes["file"]), found.text)}
}

func caption(text string) string {
	if text == "" {
		return ""
	}
	return ` caption="` + strings.NewReplacer(`"`, "”", "`", "").Replace(oneLine(text)) + `"`
}
