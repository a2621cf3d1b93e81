; The colours that text and graphics are drawn in.

white = 7

; VDU 17.
select_text_colour:
    lda last_colour
    beq set_text_masks.done
    jsr colour_parameter
    sta text_foreground,x

; Works out text_or and text_eor from the two text colours.
set_text_masks:
    lda text_foreground
    eor #$ff
    sta text_eor
    eor text_background
    sta text_or
.done:
    rts

; VDU 18.
select_graphics_colour:
    lda last_colour
    beq .done
    jsr colour_parameter
    sta plot_foreground,x
    lda last_parameter - 1
    sta foreground_action,x
.done:
    rts

; Gives A = a byte filled with the colour last_parameter, and X = 1 for a background, else 0.
colour_parameter:
    ldx #0
    lda last_parameter
    bpl fill_with_colour
    inx

; Gives A = a byte filled with the logical colour A. Keeps X.
fill_with_colour:
    and last_colour
    sta vdu_temp
    lda last_colour
    and #7                  ; 1, 3 or 7: the lists start one before these
    clc
    adc vdu_temp
    tay
    lda colour_bytes - 1,y
    rts

; VDU 20.
default_colours:
    lda #0
    ldx #background_action - text_foreground
.clear:
    sta text_foreground,x
    dex
    bpl .clear
    lda last_colour
    bne .bitmap
    lda #" "                ; teletext is cleared to spaces
    sta text_background
    rts
.bitmap:
    lda #white
    jsr fill_with_colour
    sta text_foreground
    sta plot_foreground
    jsr set_text_masks
    ldx last_colour
.colour:
    txa
    ldy last_colour
    cpy #15
    beq .define
    cpx last_colour
    lda .first_of_four,x
    bcc .define
    lda #white
.define:
    jsr set_palette
    dex
    bpl .colour
    rts
.first_of_four:
    #d8 0, 1, 3             ; black, red, yellow
