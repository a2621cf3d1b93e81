; Clears the text window, or the whole screen.

; VDU 12.
clear_text_window:
    jump_if_at_graphics clear_labels
    lda vdu_status
    and #vdu_windowed
    beq clear_screen
    lda text_top
    sta text_y
.row:
    jsr clear_text_row
    lda text_y
    inc text_y
    cmp text_bottom
    bcc .row
    jmp text_cursor_home

; Fills the cursor's row of the window with the background.
clear_text_row:
    ldx text_left
    lda text_y
    jsr locate_cell
    jsr count_window_columns
.cell:
    jsr clear_cell
    lda text_cell
    clc
    adc bytes_per_character
    sta text_cell
    bcc .next
    inc text_cell + 1
    bpl .next
    lda screen_base_page
    sta text_cell + 1
.next:
    dex
    bne .cell
    rts

; Fills text_cell with the background. Keeps X.
clear_cell:
    lda text_background
    ldy bytes_per_character
.byte:
    dey
    sta (text_cell),y
    bne .byte
    rts

#ruledef
{
    ; Stores A at offset X of four pages, and of eight.
    store_in_4_pages {first} => asm
    {
        sta {first},x
        sta {first} + $100,x
        sta {first} + $200,x
        sta {first} + $300,x
    }
    store_in_8_pages {first} => asm
    {
        store_in_4_pages {first}
        store_in_4_pages {first} + $400
    }
}

; Undoes hardware scrolling, homes the cursor, and fills all of screen memory with the background.
; Each map enters one long run of stores at its own base, as a loop would take twice the time.
clear_screen:
    ldx #0
    stx paged_mode_lines
    lda screen_base_page
    jsr set_screen_start
    jsr text_cursor_home
    ldx screen_map
    lda .entry_offsets,x
    clc
    adc #lo(.map_0)
    sta vdu_temp
    lda #0
    tax
    adc #hi(.map_0)
    sta vdu_temp + 1
    lda text_background
    jmp (vdu_temp)
.map_0:
    store_in_8_pages $3000
    store_in_8_pages $3800
.map_1:
    store_in_8_pages $4000
    store_in_8_pages $4800
    store_in_8_pages $5000
.map_2:
    store_in_8_pages $5800
.map_3:
    store_in_8_pages $6000
    store_in_8_pages $6800
    store_in_8_pages $7000
    store_in_4_pages $7800
.map_4:
    store_in_4_pages $7c00
    inx
    beq .done
    jmp (vdu_temp)
.done:
    rts
.entry_offsets:
    #d8 0, .map_1 - .map_0, .map_2 - .map_0, .map_3 - .map_0, .map_4 - .map_0
