// The words of the two instruction lists, for guessing and for colouring.

export const words = (list: string): string[] => list.trim().split(/\s+/);

/** Siemens STL in English, then what German (AWL) and the S7-200 spell differently. */
export const STL_MNEMONICS: string[] = words(`
  A AN O ON X XN = S R NOT SET CLR SAVE FP FN L LC T LAR1 LAR2 TAR1 TAR2 CAR TAK PUSH POP ENT LEAVE
  +AR1 +AR2 INC DEC NOP BLD FR CU CD SP SE SD SS SF OPN CDB CALL CC UC BE BEC BEU
  JU JL JC JCN JCB JNB JBI JNBI JO JOS JZ JN JP JM JPZ JMZ JUO LOOP
  + +I -I *I /I +D -D *D /D +R -R *R /R MOD ABS SQR SQRT EXP LN SIN COS TAN ASIN ACOS ATAN
  ==I <>I >I <I >=I <=I ==D <>D >D <D >=D <=D ==R <>R >R <R >=R <=R
  BTI ITB BTD ITD DTB DTR INVI INVD NEGI NEGD NEGR CAW CAD RND RND+ RND- TRUNC
  AW OW XOW AD OD XOD SSI SSD SLW SRW SLD SRD RLD RRD RLDA RRDA MCRA MCRD
  U UN UW UD ZV ZR SI SV SA AUF TDB BEB BEA TAR TAW TAD
  SPA SPL SPB SPBN SPBB SPBNB SPBI SPBIN SPO SPS SPZ SPN SPP SPM SPPZ SPMZ SPU
  LD LDN ALD OLD LPS LRD LPP EU ED MOVB MOVW MOVD MOVR TON TOF`);

/** IEC 61131-3 Instruction List, with the operators that name a standard block's input. */
export const IL_MNEMONICS: string[] = words(`
  LD LDN ST STN S R AND ANDN & &N OR ORN XOR XORN NOT ADD SUB MUL DIV MOD GT GE EQ NE LE LT
  JMP JMPC JMPCN CAL CALC CALCN RET RETC RETCN LDR LDF ANDR ANDF ORR ORF
  S1 R1 CLK CU CD PV IN PT MIN MAX LIMIT SEL MUX MOVE ABS SQRT SHL SHR`);

/** An operand such as `I 0.0`, `%MW10` or `DB1.DBX 2.0`, with English or German letters. */
export const STL_ADDRESS =
  /%?\b(?:DB\d+\.)?(?:P?[IQEA][BWD]?|[MLV][BWD]?|D[BI][XBWD]?|[TCZ]|S?F[BC])[ \t]*\d+(?:\.\d)?\b/;
