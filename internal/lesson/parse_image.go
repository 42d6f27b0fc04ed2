package lesson

import (
	"fmt"
	"html"
	"maps"
	"net/url"
	"path"
	"slices"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"
)

func (p *parser) figure(paragraph *ast.Paragraph) *Image {
	image := paragraph.FirstChild().(*ast.Image)
	return &Image{URL: p.image(image), Alt: p.plain(image), Caption: html.UnescapeString(string(util.UnescapePunctuations(image.Title)))}
}

// image makes an image one of the lesson's assets, and returns its address.
func (p *parser) image(image *ast.Image) string {
	line, destination := p.line(image), string(image.Destination)
	if p.plain(image) == "" {
		p.report(line, "the image has no description", "say what it shows between the brackets of ![]")
	}
	target, err := url.Parse(destination)
	if err != nil || target.Scheme != "" || target.Host != "" || !isLocal(target.Path) {
		p.report(line, fmt.Sprintf("the image %q is outside the lesson", destination), "copy it into the lesson's folder")
		return ""
	}
	name := path.Clean(target.Path)
	if !IsImage(name) {
		p.report(line, fmt.Sprintf("%q is not an image", destination), useOneOf(slices.Sorted(maps.Keys(imageTypes))))
		return ""
	}
	if _, loaded := p.lesson.Assets[name]; !loaded {
		data, err := p.read(path.Join(p.dir(), name), MaxImageBytes)
		if err != nil {
			p.report(line, fmt.Sprintf("cannot read the image %q (%v)", destination, err),
				fmt.Sprintf("give the path from this file to an image of up to %d MiB", MaxImageBytes>>20))
			return ""
		}
		p.lesson.Assets[name] = Asset{imageType(name), data}
	}
	return (&url.URL{Path: lessonsPath + p.lesson.ID + "/assets/" + name}).String()
}
