; SOUND, on the first tone channel. The OS counts pitch in quarter semitones, and time in twentieths
; of a second.

lowest_c_pitch     = 5          ; an octave below middle C
loudest            = -15
highest_audible    = 16384

note_block = statement_work + 4

; Sounds int_acc hertz for A ticks of the PC's clock, which are 1.1 of the OS's.
sound_frequency:
    sta work
    lsr a
    lsr a
    lsr a
    clc
    adc work
    bcc .timed
    lda #$fe
.timed:
    tay
    ldx #0
    lda int_acc + 1
    cmp #hi(highest_audible)
    bcs queue_note
    ora int_acc
    beq queue_note
    lda #16 - 7                 ; octaves above 128 hertz, which is just under the lowest C
    sta work
.octave:                        ; find the top bit, and take the next five as a fraction
    dec work
    asl int_acc
    rol int_acc + 1
    bcc .octave
    lda int_acc + 1
    lsr a
    lsr a
    lsr a
    tax
    lda log_steps,x
    clc
    adc #lowest_c_pitch - 2
    ldx work
    jsr raise_by_octaves
    ldx #loudest
; Queues pitch A at volume X for Y twentieths.
queue_note:
    sta note_block + 4
    stx note_block + 2
    tya
    beq .done
    sta note_block + 6
    lda #0
    sta note_block + 1
    sta note_block + 5
    sta note_block + 7
    cpx #$80
    bcc .signed
    lda #$ff
.signed:
    sta note_block + 3
    lda #1
    sta note_block
    lda #osword_sound
    ldx #lo(note_block)
    ldy #hi(note_block)
    jsr osword
    far check_escape
.done:
    rts

; Raises pitch A by X octaves, as far as the channel's range allows. Keeps Y.
raise_by_octaves:
    dex
    bmi .done
    cmp #256 - pitches_per_octave
    bcs .done
    adc #pitches_per_octave
    bcc raise_by_octaves
.done:
    rts

; 48 times the binary logarithm of 1 + (n + 0.5) / 32.
log_steps:
    #d8 1, 3, 5, 7, 9, 11, 13, 15, 16, 18, 20, 21, 23, 24, 26, 27
    #d8 29, 30, 32, 33, 34, 36, 37, 38, 39, 41, 42, 43, 44, 45, 46, 47
