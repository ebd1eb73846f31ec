package story

// Help is a row of the manual, in Markdown.
type Help struct{ Usage, Meaning string }

// Reference returns the help for every kind of goal, condition, cause and effect.
func Reference() (rows []Help) {
	for _, kind := range goalKinds() {
		rows = append(rows, kind.Help)
	}
	for _, kind := range conditionKinds() {
		rows = append(rows, kind.Help)
	}
	for _, kind := range causeKinds() {
		rows = append(rows, kind.Help)
	}
	for _, kind := range effectKinds() {
		rows = append(rows, kind.Help)
	}
	return rows
}
