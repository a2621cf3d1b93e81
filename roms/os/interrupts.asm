; Interrupts from devices, and events.

event_output_empty = 0
event_input_full   = 1
event_character    = 2
event_conversion   = 3
event_vsync        = 4
event_interval     = 5
event_escape       = 6
event_serial_error = 7
event_count        = 10

; IRQ1V. Serves one source; any other interrupts again at once.
handle_irq:
    cld
    lda interrupt_a
    pha
    push_xy
    jsr serve_device
    pull_xy
    pla
    sta interrupt_a
    rti

; Nothing wanted the interrupt: leave serve_device and handle_irq by way of IRQ2V.
pass_irq_on:
    pla
    pla
    pull_xy
    pla
    sta interrupt_a
    jmp (irq2v)

ignore_irq:
    lda interrupt_a
    rti

serve_device:
    lda acia_control
    bpl .system_via
    and acia_mask
    jmi serial_interrupt
.system_via:
    lda system_via + via_flags
    and system_via + via_enable
    and system_via_mask
    tax
    and #irq_vsync
    bne .vsync
    txa
    and #irq_centisecond
    jne centisecond_interrupt
    txa
    and #irq_adc
    jne conversion_interrupt
    txa
    and #irq_keyboard
    bne .keyboard
    txa
    and #irq_timer_2
    bne .acknowledge        ; the speech chip's, which has no driver
    lda user_via + via_flags
    and user_via + via_enable
    and user_via_mask
    and #irq_printer
    jne printer_interrupt
    ldx #service_interrupt
    jsr service_call
    bne pass_irq_on
    rts

.keyboard:
    sta system_via + via_flags
    clc
    sev
    jmp (keyv)

.acknowledge:
    sta system_via + via_flags
    rts

.vsync:
    sta system_via + via_flags
    dec vsync_counter
    jsr vdu_vsync
    jsr poll_serial_carrier
    ldy #event_vsync
    ; falls through

; OSEVEN: raises event Y, if it is enabled; the handler gets X, and this A in Y. Gives C clear if
; it was. Keeps A and X.
raise_event:
    php
    sei
    pha
    lda event_enables,y
    beq .disabled
    txa
    pha
    tsx
    tya
    ldy hardware_stack + 2,x
    pha
    lda hardware_stack + 1,x
    tax
    pla
    jsr .call_handler
    pla
    tax
    pla
    plp
    clc
    rts
.disabled:
    pla
    plp
    sec
    rts
.call_handler:
    jmp (evntv)

; OSBYTE 13 and 14, with the call's number in A: disable or enable event X. X = its old state.
disable_event:
    lda #0
enable_event:
    cpx #event_count
    bcs .done
    ldy event_enables,x
    sta event_enables,x
    tya
    tax
.done:
    rts

; OSBYTE 19.
wait_for_vsync:
    lda vsync_counter
    cli
.wait:
    cmp vsync_counter
    beq .wait
    rts
