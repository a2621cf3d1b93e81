; The Microsoft and QBasic dialects. They share the prompt, the editor, the arithmetic and the error
; reports with BBC BASIC, and have their own grammar, variables and control stack. QBasic grew out
; of the older BASIC, so one set of routines serves both, and `bit dialect` sets V for QBasic where
; they part. Labels that start with ms_ are the counterparts of BBC BASIC's.
;
; Unless it says otherwise, a routine destroys A, X, Y and `work`, and a search clears the carry
; when it finds something. One that ends with a value leaves it as BBC BASIC does, by value_type.

#include "workspace.asm"
#include "macros.asm"

#bank slot_15
#include "hooks.asm"

#bank slot_11
#include "core/run.asm"
#include "core/text.asm"
#include "core/heap.asm"
#include "core/stack.asm"
#include "core/values.asm"
#include "core/cells.asm"
#include "core/numerals.asm"
#include "core/expression.asm"
#include "core/typed_expressions.asm"
#include "core/operators.asm"
#include "core/comparison.asm"
#include "core/symbols.asm"
#include "core/variables.asm"
#include "core/arrays.asm"
#include "core/array_storage.asm"
#include "core/links.asm"
#include "core/survey.asm"
#include "core/survey_blocks.asm"
#include "statements/table.asm"
#include "statements/assignment.asm"
#include "statements/declarations.asm"
#include "statements/dim.asm"
#include "statements/clear.asm"
#include "statements/jumps.asm"
#include "statements/blocks.asm"
#include "statements/for.asm"
#include "statements/procedures.asm"
#include "statements/arguments.asm"
#include "statements/traps.asm"
#include "statements/print.asm"
#include "statements/input.asm"
#include "statements/data.asm"
#include "statements/console.asm"
#include "functions/table.asm"
#include "functions/numeric.asm"
#include "functions/random.asm"
#include "functions/state.asm"
#include "functions/slices.asm"
#include "functions/strings.asm"

; What needs little of the grammar.
#bank slot_10
#include "library/command.asm"
#include "library/messages.asm"
#include "library/unsupported.asm"
#include "library/screen_mode.asm"
#include "library/screen.asm"
#include "library/characters.asm"
#include "library/number_format.asm"
#include "library/using.asm"
#include "library/using_numbers.asm"
#include "library/keyboard.asm"
#include "library/clock.asm"
#include "library/sound.asm"
#include "library/music.asm"
