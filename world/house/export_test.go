package house

const MaxNesting = maxNesting
