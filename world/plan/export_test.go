package plan

const Emblems = emblems
