; Holds up scrolling: while CTRL and SHIFT are held, and in paged mode until SHIFT is pressed.

; Called before each move down a row. Escape ends any wait.
pause_at_page_end:
    jsr read_pause_keys
    bpl .count_line
    bvc .count_line
    jsr light_both_locks
.held:
    jsr read_pause_keys
    bpl .released
    bvc .released
    bit escape_flag
    bpl .held
.released:
    jsr restore_lock_lights

.count_line:
    lda vdu_status
    and #vdu_paged | vdu_no_scroll | vdu_editing
    cmp #vdu_paged
    bne .done
    lda paged_mode_lines
    bmi .new_page
    ldx text_y
    cpx text_bottom
    bcc .same_page
    lda text_bottom         ; a page stops a quarter short, so that some of the last stays in view
    lsr a
    lsr a
    sec
    adc paged_mode_lines
    adc text_top
    cmp text_bottom
    bcc .same_page
    jsr light_both_locks
.wait:
    bit escape_flag
    bmi .resume
    jsr read_pause_keys
    bvc .wait
.resume:
    jsr restore_lock_lights
.new_page:
    lda #-1
    sta paged_mode_lines
.same_page:
    inc paged_mode_lines
.done:
    rts

; Gives N set if CTRL is down, and V set if SHIFT is.
read_pause_keys:
    php
    sei
    clc
    clv
    jsr .keyboard
    php
    pla
    sta vdu_temp
    plp
    bit vdu_temp
    rts
.keyboard:
    jmp (keyv)

; Both lights show that output is waiting.
light_both_locks:
    lda #latch_caps_light
    sta addressable_latch
    lda #latch_shift_light
    sta addressable_latch
    rts

restore_lock_lights:
    lda #osbyte_update_lights
    jmp osbyte
