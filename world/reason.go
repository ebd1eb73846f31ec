package world

// Reason is why a command was refused.
type Reason uint8

// The reasons.
const (
	succeeded Reason = iota
	Senseless
	OutOfReach
	GameOver
	NothingFits
	NothingToUndo
	NothingToRedo
	NotACount
	Blocked
	WillNotMove
	NothingToPush
	NoClearWay
	Halted
	Barred // by a creature
	AlreadyLit
	NotLit
	AlreadyInUse
	NotInUse
	NotAWeapon
	NoBow
	NameAFoe
	AlreadyDown
	NoRoomBeyond
	NeedsDirection
	NoSuchClass
	ClassChosen
	WrongClass
	NotReady
	AlreadyThere
	NoOpenWay
	IsClosed
	IsLocked
	IsOpen
	AlreadyOpen
	AlreadyClosed
	AlreadyLocked
	NotLocked
	HasNoLid
	TooHeavy
	NoKey
	NoKeyhole
	WrongKey
	NeedsCode
	NoKeypad
	WrongCode
	NothingToUnlock
	SeveralLocks
	IsFixed
	AlreadyHeld
	NotHeld
	ToolNotHeld
	NotAContainer
	ContainerShut
	InsideItself
	NothingWritten
	CannotDo
	NoUse
	NeedsTool
	NothingHappens
	Stopped // by a rule, which has said why
	NoDoor
	OneWay
	NoReply
	NameAPerson
	Declined
	NoInterest
	NeedsAnswer
)
