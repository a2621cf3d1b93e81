; SOUND and ENVELOPE.

sound_arguments    = 4
envelope_arguments = 14

sound_statement:
    jsr evaluate_integer
    ldx #sound_arguments
.argument:
    lda int_acc
    pha
    lda int_acc + 1
    pha
    dex
    beq .send
    jsr next_listed_integer
    jmp .argument
.send:
    lda #osword_sound
    ldx #2 * sound_arguments
    bne send_stacked_block

envelope_statement:
    jsr evaluate_integer
    ldx #envelope_arguments
.argument:
    lda int_acc
    pha
    dex
    beq .send
    jsr next_listed_integer
    jmp .argument
.send:
    lda #osword_envelope
    ldx #envelope_arguments
; Ends the statement by calling OSWORD A with the last X bytes that were pushed.
send_stacked_block:
    sta pointer
    jsr expect_end
    pace cost_sound
.byte:
    pla
    sta scratch - 1,x
    dex
    bne .byte
    lda pointer
    jsr osword_scratch
    jmp end_statement

; Reads a comma and an integer. Keeps X.
next_listed_integer:
    txa
    pha
    jsr comma_integer
    pla
    tax
    rts
