10 MODE 2:DIM code% 20
20 FOR I%=1 TO 600:COLOUR I% MOD 3+1:PRINT "*";:NEXT
30 P%=code%:[OPT 0
40 .bars INX:TXA:AND #&37:STA &FE21:LDY #4
50 .pause DEY:BNE pause:BEQ bars:]
60 CALL code%
