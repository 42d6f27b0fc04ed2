package view

import (
	"context"
	"io"
	"strings"

	"github.com/a-h/templ"

	"github.com/tofulab/tofulab/internal/i18n"
)

// T words a message in the reader's language. See [i18n.M] for pairs.
func T(ctx context.Context, id string, pairs ...any) string { return Say(ctx, i18n.M(id, pairs...)) }

// Say words a message in the reader's language.
func Say(ctx context.Context, message i18n.Message) string {
	return RequestOf(ctx).Language.Say(message)
}

// Prose shows text with its `backticked` parts as code. Nothing in it is read as
// HTML, and a backtick with no partner stays as it is.
func Prose(text string) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		var html strings.Builder
		parts := strings.Split(templ.EscapeString(text), "`")
		for i, part := range parts {
			switch {
			case i%2 == 0:
				html.WriteString(part)
			case i == len(parts)-1:
				html.WriteString("`" + part)
			default:
				html.WriteString("<code>" + part + "</code>")
			}
		}
		_, err := io.WriteString(w, html.String())
		return err
	})
}

// sentences joins messages into a paragraph. Japanese has no space after a full stop.
func sentences(ctx context.Context, messages []i18n.Message) string {
	said := make([]string, len(messages))
	for i, message := range messages {
		said[i] = Say(ctx, message)
	}
	if RequestOf(ctx).Language == i18n.Japanese {
		return strings.Join(said, "")
	}
	return strings.Join(said, " ")
}
