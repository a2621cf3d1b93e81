; *DIALECT shows the dialect, and *DIALECT NAME sets it.

dialect_service:
    cmp #service_command
    bne .done
    tya
    pha
    jsr test_our_basic
    bne .decline
    ldx #command_word - dialect_words
    jsr match_dialect_word
    bcs .decline
    jsr dialect_command
    pla
    tay
    lda #0
    rts
.decline:
    pla
    tay
    ldx current_rom
    lda #service_command
.done:
    rts

dialect_command:
    jsr pass_command_spaces
    cmp #cr
    beq show_dialect
    sty scratch
    ldx #dialect_count - 1
.name:
    stx scratch + 1
    lda dialect_names,x
    tax
    ldy scratch
    jsr match_dialect_word
    ldx scratch + 1
    bcc .named
    dex
    bpl .name
.bad:
    far_raise 220, "Use BBC, Microsoft or QBasic"
.named:
    jsr pass_command_spaces
    cmp #cr
    bne .bad
    lda dialect_flags,x
    cmp dialect
    beq show_dialect.done
    sta dialect
    tax
    bmi .mark
    jsr leave_wide_screen
.mark:
    far write_dialect_marker    ; this moves the program, so whatever was running cannot go on
    far_jump clear_and_prompt

show_dialect:
    ldx #dialect_count
.find:
    dex
    lda dialect_flags,x
    cmp dialect
    bne .find
    ldy dialect_names,x
.letter:
    lda dialect_words,y
    jeq osnewl
    jsr oswrch
    iny
    bne .letter
.done:
    rts

; Matches the word at dialect_words,X in any case, or a start of it and a full stop. Moves Y past.
match_dialect_word:
    jsr pass_command_spaces
    cmp #"."
    beq .done
.letter:
    lda (command_pointer),y
    cmp #"."
    beq .abbreviated
    lda dialect_words,x
    beq .whole
    eor (command_pointer),y
    and #$df
    sec
    bne .done
    inx
    iny
    bne .letter
.whole:
    lda (command_pointer),y
    cmp #" " + 1
    rts
.abbreviated:
    iny
    clc
.done:
    rts

pass_command_spaces:
    lda (command_pointer),y
    cmp #" "
    bne .done
    iny
    bne pass_command_spaces
.done:
    rts

; Sets Z if the language is this BASIC. Its other banks stay in place when slot 15 is replaced.
test_our_basic:
    lda brkv
    cmp #lo(error_raised)
    bne .done
    lda brkv + 1
    cmp #hi(error_raised)
.done:
    rts

dialect_words:
command_word:
    #d "DIALECT", 0x00
bbc_word:
    #d "BBC", 0x00
microsoft_word:
    #d "Microsoft", 0x00
qbasic_word:
    #d "QBasic", 0x00

dialect_count = 3
dialect_names:
    #d8 bbc_word - dialect_words, microsoft_word - dialect_words, qbasic_word - dialect_words
dialect_flags:
    #d8 dialect_bbc, dialect_microsoft, dialect_qbasic
