package session_test

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"latchkey/input/parse"
	"latchkey/scene/session"
	"latchkey/scene/store"
)

const everything = `room Hall
room Dr._Who's_den
room Vault
door N1-S closed Hall Dr._Who's_den needs=energy
door N2-exit locked Hall Vault code=1871
door up-down locked Hall Vault key=etc.
item key Hall USE unlock
item etc. Hall MOVE
item coin Hall MOVE
item coin bag MOVE
item salt_and_pepper Hall USE eat
item note Hall USE read 1871
item bag Hall MOVE container=open
item chest Hall STATIONARY container=locked
item ring chest USE hidden=yes open
item lever Hall STATIONARY
on pull lever with coin: reveal ring; open chest
on turn_on lever: lose
goal hold ring
start Hall
`

func FuzzEnter(f *testing.F) {
	for _, lines := range []string{
		"take all. put coin 1 and note in bag then i", "go n\n2\nkeycode n2\n1871\nagain", "take all except key, etc. and note",
		"pick salt and pepper up, eat it; open N1 and go to Dr. Who's den", "unlock chest with key\ntake all from bag\ndrop coin in chest",
		"use coin on lever\nturn on lever\nundo 2\nredo\nhint", "save a b\nrestart\nload a b\nmap\nhelp\nquit",
		"...", "then", "_", "\x1b[2J\xff", "tkae ’", "put\nkey\nin", "x the the", "take and", "go to",
	} {
		f.Add(lines)
	}
	loaded := readHouse(f, everything)
	f.Fuzz(func(t *testing.T, lines string) {
		out := &console{}
		s := session.New(loaded, session.Options{Store: store.New(newMemory()), Patient: true}, out)
		for line := range strings.SplitSeq(lines, "\n") {
			out.take()
			parse.Complete(s.Game, line)
			s.Enter(line)
			if len(out.lines) == 0 && !out.mapShown && strings.TrimSpace(line) != "" && !s.Closed() {
				t.Errorf("no reply to %q", line)
			}
			for _, reply := range out.lines {
				if !utf8.ValidString(reply) || strings.ContainsFunc(reply, unicode.IsControl) {
					t.Errorf("the reply to %q is not fit to print: %q", line, reply)
				}
			}
		}
	})
}
