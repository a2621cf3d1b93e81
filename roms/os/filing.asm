; The filing vectors while no ROM has claimed them. They answer as a tape with nothing to read.

last_tape_option = 3

; Games put the default vectors back and carry on loading, so before a call fails, the ROMs hear
; that the vectors have changed. Some games also blank the table of ROMs, so it is filled in again.
; Sets C if a ROM then takes the vectors. Keeps A, X and Y.
look_for_filing_system:
    pha
    push_xy
    lda current_rom
    pha
    php
    sei
    jsr catalogue_roms
    plp
    pla
    tax
    jsr select_rom
    ldx #service_vectors_changed
    jsr service_call
    pull_xy
    lda filev + 1
    eor #hi(default_file)
    cmp #1
    pla
    rts

default_file:
    jsr look_for_filing_system
    jcs osfile
no_filing_system:
    raise 248, "No filing system"

no_channel:
    raise 222, "Channel"

default_arguments:
    cpy #0
    bne no_channel
    cmp #0
    bne .done
    lda #tape_filing_system
.done:
    rts

; There is never anything to close.
default_find:
    cmp #0
    beq .done
    jsr look_for_filing_system
    bcc no_filing_system
    jmp osfind
.done:
    rts

default_control:
    cmp #control_end_test
    beq no_channel
    bcc .option
    cmp #control_shut_down
    bcc .needs_files
    cmp #control_handles
    bne .done
    ldx #1
    ldy #2
.done:
    rts
.option:
    cpx #last_tape_option + 1
    bcc .done
    jmp bad_command
.needs_files:
    jsr look_for_filing_system
    bcs filing_control
    cmp #control_command
    bne no_filing_system
    jsr point_at_command
    ldx #disc_commands - command_table
    jmp dispatch_command

; OSBYTE 139 and 127.
set_filing_option:
    lda #control_option
    beq filing_control
test_end_of_file:
    lda #control_end_test
filing_control:
    jmp (fscv)

; OSBYTE 140 and 141, *TAPE and *ROM. The current filing system lets go of its vectors, which is
; what programs want before they move over its workspace; a ROM may then stand in for the tape.
select_tape:
    lda #control_shut_down
    jsr filing_control
    sei
    ldx #fscv + 1 - filev
.restore:
    lda default_vectors + filev - vectors,x
    sta filev,x
    dex
    bpl .restore
    ldx #service_vectors_changed
    jmp service_call
