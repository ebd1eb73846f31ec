//go:build !js

package main

import (
	"bytes"
	"cmp"
	"fmt"
	"html"
	"html/template"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/util"

	"latchkey/houses"
)

// guidePage is a page of the manual as the editor shows it.
type guidePage struct {
	Name, Tab string // the name is its file's in docs/
	Body      template.HTML
	growsOne  bool // its examples add to one house, and do not each stand alone
}

const examplesPage = "examples"

var guidePages = []guidePage{
	{Name: "editor", Tab: "Editor"}, {Name: "tutorial", Tab: "Tutorial", growsOne: true}, {Name: "recipes", Tab: "Recipes"},
	{Name: examplesPage, Tab: "Examples"}, {Name: "house-format", Tab: "Rooms and things"}, {Name: "stories", Tab: "Rules"},
}

// newGuide renders the pages from the docs folder.
func newGuide(docs fs.FS) ([]guidePage, error) {
	pages := slices.Clone(guidePages)
	for i := range pages {
		source, err := pages[i].source(docs)
		if err != nil {
			return nil, err
		}
		var body bytes.Buffer
		markdown := goldmark.New(
			goldmark.WithExtensions(extension.Table), goldmark.WithParserOptions(parser.WithAutoHeadingID()),
			goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(&guideRenderer{page: pages[i]}, 0))),
		)
		if err := markdown.Convert(source, &body); err != nil {
			return nil, err
		}
		pages[i].Body = template.HTML(body.String())
	}
	return pages, nil
}

func (p guidePage) source(docs fs.FS) ([]byte, error) {
	if p.Name != examplesPage {
		return fs.ReadFile(docs, p.Name+".md")
	}
	source := []byte("# Examples\n\nEach is a small, whole game with comments. Trying one makes a copy that is yours to change.\n")
	for _, example := range houses.Examples() {
		source = fmt.Appendf(source, "\n## %s\n\n%s\n\n```house\n%s```\n", example.Title(), example.Blurb, example.Text())
	}
	return source, nil
}

// guideRenderer writes links as buttons that turn the guide's pages, and gives each house a button that opens it.
type guideRenderer struct {
	page    guidePage
	heading string // the last one
	house   string // so far
	newLine int    // where its last part begins
}

// RegisterFuncs implements renderer.NodeRenderer.
func (g *guideRenderer) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	r.Register(ast.KindHeading, g.renderHeading)
	r.Register(ast.KindLink, g.renderLink)
	r.Register(ast.KindFencedCodeBlock, g.renderCode)
	r.Register(ast.KindImage, func(util.BufWriter, []byte, ast.Node, bool) (ast.WalkStatus, error) { return ast.WalkSkipChildren, nil })
}

func (g *guideRenderer) renderHeading(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	heading, _ := node.(*ast.Heading)
	if !entering {
		fmt.Fprintf(w, "</h%d>", heading.Level)
		return ast.WalkContinue, nil
	}
	id, _ := heading.AttributeString("id")
	g.heading = string(heading.Lines().Value(source))
	fmt.Fprintf(w, `<h%d id="guide-%s-%s">`, heading.Level, g.page.Name, id)
	return ast.WalkContinue, nil
}

// renderLink leaves as plain words a link to anything that the guide does not have.
func (g *guideRenderer) renderLink(w util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	link, _ := node.(*ast.Link)
	file, heading, _ := strings.Cut(string(link.Destination), "#")
	name := cmp.Or(strings.TrimSuffix(file, path.Ext(file)), g.page.Name)
	switch {
	case !slices.ContainsFunc(guidePages, func(p guidePage) bool { return p.Name == name }):
	case entering:
		fmt.Fprintf(w, `<button class="link" data-page="%s" data-heading="%s">`, name, html.EscapeString(heading))
	default:
		fmt.Fprint(w, "</button>")
	}
	return ast.WalkContinue, nil
}

func (g *guideRenderer) renderCode(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	block, _ := node.(*ast.FencedCodeBlock)
	if !entering {
		return ast.WalkContinue, nil
	}
	code := string(block.Lines().Value(source))
	fmt.Fprintf(w, "<pre>%s</pre>", html.EscapeString(code))
	switch string(block.Language(source)) {
	case "house":
		label := "Try the house so far"
		if !g.page.growsOne {
			label, g.house = "Try it", ""
		}
		g.newLine = 1 + strings.Count(g.house, "\n")
		g.house += code
		g.writeButton(w, label, "")
	case "play":
		g.writeButton(w, "Watch this played", commandsIn(code))
	}
	return ast.WalkContinue, nil
}

// writeButton writes one that opens the house so far, and then types some commands.
func (g *guideRenderer) writeButton(w util.BufWriter, label, commands string) {
	file := g.heading
	if g.page.growsOne {
		file = g.page.Tab
	}
	fmt.Fprintf(w, `<p><button data-file="%s" data-house="%s" data-line="%d" data-commands="%s">%s</button></p>`,
		html.EscapeString(file), html.EscapeString(g.house), g.newLine, html.EscapeString(commands), label)
}

func commandsIn(transcript string) string {
	var commands strings.Builder
	for line := range strings.Lines(transcript) {
		if command, isTyped := strings.CutPrefix(line, "> "); isTyped {
			commands.WriteString(command)
		}
	}
	return commands.String()
}
