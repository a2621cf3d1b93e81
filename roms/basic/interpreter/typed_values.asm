; Reading an expression of a given type, and giving a result of one.

equals_integer:
    jsr expect_equals
    jmp evaluate_integer

comma_integer:
    jsr expect_comma
evaluate_integer:
    jsr evaluate
; Converts the latest value to an integer.
need_integer:
    lda value_type
    beq wrong_type
    bmi .real
    rts
.real:
    pace cost_real_to_integer
    jsr real_to_int
return_integer:
    lda #type_integer
    sta value_type
    rts

factor_integer:
    jsr evaluate_factor
    jmp need_integer

factor_real:
    jsr evaluate_factor
    jmp need_real

evaluate_real:
    jsr evaluate
; Converts the latest value to a real.
need_real:
    lda value_type
    beq wrong_type
    bmi return_real
    jsr int_to_real
return_real:
    lda #type_real
    sta value_type
    rts

factor_string:
    jsr evaluate_factor
    bne wrong_type
    rts

evaluate_string:
    jsr evaluate
    bne wrong_type
return_string:
    lda #type_string
    sta value_type
    rts

wrong_type:
    jmp type_mismatch

return_false:
    lda #0
; Gives A as an integer.
return_byte:
    ldy #0
; Gives A + 256 * Y as an integer.
return_word:
    sta int_acc
    sty int_acc + 1
    lda #0
.high_half:
    sta int_acc + 2
    sta int_acc + 3
    lda #type_integer
    sta value_type
    rts

return_true:
    lda #$ff
    sta int_acc
    sta int_acc + 1
    bne return_word.high_half
