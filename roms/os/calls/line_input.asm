; Reading a line.

erase_line_key = 21         ; CTRL-U
bell_code      = 7

; OSWORD 0: reads a line. The block holds its address, its greatest length, and the lowest and
; highest characters to keep. Y = its length; C is set for Escape.
read_line:
.longest = line_limits
.lowest  = line_limits + 1
.highest = line_limits + 2
    sty paged_mode_lines
    jsr point_at_io_memory
.limit:
    lda (os_call_x),y
    sta line_limits - 2,y
    dey
    cpy #2
    bcs .limit
    lda os_pointer
    sta line_pointer
    lda os_pointer + 1
    sta line_pointer + 1
    cli
    ldy #0
    beq .read

.full:
    lda #bell_code
.echo:
    jsr oswrch
.read:
    jsr osrdch
    bcs .done
    ldx vdu_queue_length
    bne .parameter
.typed:
    cmp #delete_key
    beq .delete
    cmp #erase_line_key
    beq .erase
    sta (line_pointer),y
    cmp #return_key
    beq .finished
    cpy .longest
    bcs .full
    cmp .lowest
    bcc .echo
    cmp .highest
    beq .keep
    bcs .echo
.keep:
    iny
    bne .echo

; What follows a typed control code belongs to the VDU driver, as long as it is listening.
.parameter:
    tax
    lda output_streams
    and #stream_no_vdu
    cmp #1
    txa
    bcc .echo
    bcs .typed

.delete:
    cpy #0
    beq .read
    dey
    bcs .echo

.erase:
    tya
    beq .read
    lda #delete_key
    jsr oswrch
    dey
    jmp .erase

.finished:
    jsr osnewl
    lda escape_flag
    asl a
.done:
    rts
