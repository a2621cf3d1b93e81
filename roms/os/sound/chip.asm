; Telling the SN76489. X is the channel, and is kept. Interrupts are off.

attenuation_register = $10
silent               = 15

; The command that selects each channel's frequency register.
channel_commands:
    #d8 $e0, $c0, $a0, $80

; The lowest octave, from B: each semitone's divider, and how far it falls for each quarter.
#ruledef
{
    semitone {divider}, {quarter} => lo(divider) @ (quarter * 4 + hi(divider))`8
}
semitones:
    semitone 1008, 14
    semitone 951, 13
    semitone 898, 12
    semitone 847, 12
    semitone 800, 11
    semitone 755, 10
    semitone 712, 10
    semitone 672, 9
    semitone 635, 9
    semitone 599, 8
    semitone 565, 8
    semitone 534, 7

write_level:
    lda #0
    ldy sound_suppressed
    bne .level_known
    lda channel_level,x
    lsr a
    lsr a
    lsr a
.level_known:
    eor #silent
    cmp chip_attenuation,x
    beq chip_unchanged
    sta chip_attenuation,x
    ora #attenuation_register
write_register:
    ora channel_commands,x
write_chip:
    ldy #$ff
    sty slow_bus_direction
    sta slow_bus
    iny                     ; latch_sound
    sty addressable_latch
    ldy #3                  ; the chip needs 8 microseconds
.wait:
    dey
    bne .wait
    ldy #latch_high + latch_sound
    sty addressable_latch
chip_unchanged:
    rts

; Sets pitch A.
write_pitch:
.divider = sound_temp       ; 2 bytes
.quarter = os_pointer
.octave  = os_pointer + 1
    cmp chip_pitch,x
    beq chip_unchanged
    sta chip_pitch,x
    cpx #0
    bne .tone
    and #$0f
    bpl write_register

.tone:
    ldy #0
.find_octave:
    cmp #pitches_per_octave
    bcc .octave_found
    sbc #pitches_per_octave
    iny
    bne .find_octave
.octave_found:
    sty .octave
    lsr a
    and #$fe
    tay
    lda semitones + 1,y
    lsr a
    lsr a
    sta .quarter
    lda semitones + 1,y
    and #3
    sta .divider + 1
    lda semitones,y
    pha
    lda chip_pitch,x
    and #3
    tay
    pla
.sharpen:
    dey
    bmi .raise
    sec
    sbc .quarter
    bcs .sharpen
    dec .divider + 1
    bcc .sharpen
.halve:
    lsr .divider + 1
    ror a
.raise:
    dec .octave
    bpl .halve

    ; Channels 2 and 3 are one and two counts flat, so that notes in unison beat and don't cancel.
    stx .divider
    dec .divider
    clc
    adc .divider
    bcc .detuned
    inc .divider + 1
.detuned:
    sta .divider
    and #$0f
    jsr write_register
    lda .divider
    ldy #4
.high_bits:
    lsr .divider + 1
    ror a
    dey
    bne .high_bits
    jmp write_chip
