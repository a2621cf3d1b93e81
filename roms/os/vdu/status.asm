; The codes that switch the driver's status, and the calls that read it.

; VDU 1.
send_to_printer:
    lda vdu_status
    lsr a
    bcc ignore_code
    lda last_parameter
    jmp print_byte

; VDU 2.
start_printing:
    lda #vdu_printing
    bne set_vdu_status

; VDU 14.
start_paging:
    lda #0
    sta paged_mode_lines
    lda #vdu_paged
    bne set_vdu_status

; VDU 21.
disable_screen:
    lda #vdu_disabled

; Sets the bits A of vdu_status. Keeps X and Y.
set_vdu_status:
    ora vdu_status
    sta vdu_status
ignore_code:
    rts

; VDU 3.
stop_printing:
    lda #vdu_printing
    bne clear_vdu_status

; VDU 15.
stop_paging:
    lda #vdu_paged
    bne clear_vdu_status

; VDU 6.
enable_screen:
    lda #vdu_disabled

; Clears the bits A of vdu_status. Keeps X and Y.
clear_vdu_status:
    eor #$ff
    and vdu_status
    sta vdu_status
    rts

; VDU 4.
write_at_text_cursor:
    lda last_pixel
    beq ignore_code
    lda cursor_shape
    jsr set_cursor_start
    lda #vdu_at_graphics
    bne clear_vdu_status

; VDU 5.
write_at_graphics_cursor:
    lda last_pixel
    beq ignore_code
    lda #cursor_hidden
    jsr set_cursor_start
    lda #vdu_at_graphics
    bne set_vdu_status

; OSBYTE 117: gives X = vdu_status.
vdu_osbyte_117:
    ldx vdu_status
    rts

; OSBYTE 160: gives X and Y = VDU variable X and the next.
vdu_osbyte_160:
    ldy vdu_variables + 1,x
    lda vdu_variables,x
    tax
    rts
