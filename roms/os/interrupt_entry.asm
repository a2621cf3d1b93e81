; Where the processor goes on IRQ and BRK.

break_flag = $10            ; in the stacked status

interrupt:
    sta interrupt_a
    pla
    pha
    and #break_flag
    bne handle_brk
    jmp (irq1v)

; Tells the ROMs, then enters BRKV in the language, with the registers and stack as BRK left them.
handle_brk:
.address = hardware_stack + 4
    cld
    push_xy
    tsx
    sec
    lda .address,x
    sbc #1
    sta error_pointer
    lda .address + 1,x
    sbc #0
    sta error_pointer + 1
    inx
    stx os_call_x           ; service ROMs expect the status at &102,X
    lda current_rom
    sta rom_at_brk
    ldx #service_error
    jsr service_call
    ldx language_rom
    jsr select_rom
    pull_xy
    lda interrupt_a
    cli
    jmp (brkv)
