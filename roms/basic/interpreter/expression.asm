; Expressions. An operator waits on the hardware stack, with its left operand's type, until one
; that binds no tighter follows it. It is known by its offset in the table below.

operator_none     = 0
operator_less     = 3
operator_equal    = 6
operator_greater  = 9
operator_at_most  = 12
operator_unequal  = 15
operator_at_least = 18
operator_add      = 21
operator_subtract = 24
operator_multiply = 27
operator_divide   = 30
operator_power    = 33
operator_and      = 36  ; from here on they follow their tokens, and take only integers

next_operator = name_length     ; while the one before it is applied

#ruledef
{
    operator {precedence: u8}, {handler} => precedence @ lo(handler) @ hi(handler)
}

operator_precedence:
operator_handler = operator_precedence + 1
    operator 0, 0
    operator 3, less_operator
    operator 3, equal_operator
    operator 3, greater_operator
    operator 3, at_most_operator
    operator 3, unequal_operator
    operator 3, at_least_operator
    operator 4, add_operator
    operator 4, subtract_operator
    operator 5, multiply_operator
    operator 5, divide_operator
    operator 6, power_operator
    operator 2, and_operator
    operator 5, div_operator
    operator 1, eor_operator
    operator 5, mod_operator
    operator 1, or_operator

; The operators from "*" to ">", and from AND to OR.
symbol_operators:
    #d8 operator_multiply, operator_add, 0, operator_subtract, 0, operator_divide
    #d8 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
    #d8 operator_less, operator_equal, operator_greater
keyword_operators:
    #d8 operator_and, operator_and + 3, operator_and + 6, operator_and + 9, operator_and + 12

; Evaluates an expression. Gives the character after it in X, not consumed.
evaluate:
    bit dialect
    jmi dialect_evaluate
    lda #operator_none
    pha
.operand:
    jsr evaluate_factor
    ldy text_offset
.character:
    lda (text),y
    cmp #">" + 1
    bcs .high
    cmp #"*"
    bcc .low
    tay
    ldx symbol_operators - "*",y
.reduce:
    pla
    beq .none_waiting
    tay
    lda operator_precedence,y
    cmp operator_precedence,x
    bcc .keep_waiting
    stx next_operator
    lda operator_handler,y
    sta pointer
    lda operator_handler + 1,y
    sta pointer + 1
    pla
    tay
    jsr jump_to_pointer
    ldx next_operator
    jmp .reduce

.low:
    cmp #" "
    bne .no_operator
    iny
    sty text_offset
    bne .character
.high:
    cmp #token_or + 1
    bcs .no_operator
    tay
    bmi .keyword
    ldx #operator_power
    cmp #"^"
    beq .reduce
.no_operator:
    ldx #operator_none
    beq .reduce
.keyword:
    ldx keyword_operators - token_and,y
    bne .reduce

.none_waiting:
    cpx #operator_none
    bne .shift
    ldy text_offset
    lda (text),y
    tax
    lda value_type
    rts

.keep_waiting:
    tya
.shift:
    pha
    inc text_offset
    cpx #operator_greater + 1
    bcs .known
    jsr extend_comparison
.known:
    lda value_type
    cmp #type_integer
    bne .not_integer
.integer:
    pha
    txa
    pha
    jsr push_integer
    jmp .operand
.not_integer:
    cpx #operator_and
    bcs .convert
    pha
    txa
    pha
    jsr push_value
    jmp .operand
.convert:
    stx next_operator
    jsr need_integer
    ldx next_operator
    bne .integer

jump_to_pointer:
    jmp (pointer)

; Consumes the second character of <=, <> or >=, and changes the operator in X to suit.
extend_comparison:
    ldy text_offset
    lda (text),y
    cpx #operator_equal
    beq .done
    bcc .less
    cmp #"="
    bne .done
    ldx #operator_at_least
    bne .consume
.less:
    cmp #"="
    bne .unequal
    ldx #operator_at_most
    bne .consume
.unequal:
    cmp #">"
    bne .done
    ldx #operator_unequal
.consume:
    inc text_offset
.done:
    rts

; Reads an expression and the bracket that closes it.
evaluate_closed:
    jsr evaluate
    inc text_offset
    cpx #")"
    jne missing_close
    lda value_type
    rts
