// The WebGPU Shading Language. A file is a run of `declaration`s, which the reader asks for one at a time.
//
// The grammar takes more than the language does wherever a later step can explain the mistake better: any attribute,
// any run of binary operators, and any expression before an assignment. Whether `<` opens a template list is decided
// between lexer and parser, by the specification's template list discovery.
grammar Wgsl;

tokens { TEMPLATE_OPEN, TEMPLATE_CLOSE, UNCLOSED_COMMENT }

@lexer::members {
// Block comments nest. Counting here keeps the lexer's shared automaton from growing with every depth it meets.
private void finishComment() {
    int depth = 1;
    while (depth > 0 && _input.LA(1) != EOF) {
        boolean opens = _input.LA(1) == '/' && _input.LA(2) == '*';
        boolean closes = _input.LA(1) == '*' && _input.LA(2) == '/';
        if (opens || closes) {
            depth += opens ? 1 : -1;
            _input.consume();
        }
        _input.consume();
    }
    if (depth > 0) {
        setType(WgslParser.UNCLOSED_COMMENT);
    } else {
        setChannel(HIDDEN);
    }
}
}

declaration
    : ';'
    | directive ';'
    | alias ';'
    | assertion ';'
    | structure
    | attribute* (function | variable ';')
    ;

directive : (ENABLE | REQUIRES) extensions+=IDENTIFIER (',' extensions+=IDENTIFIER)* ','? | DIAGNOSTIC arguments;
alias : ALIAS IDENTIFIER '=' identifier;
assertion : CONST_ASSERT expression;
structure : STRUCT IDENTIFIER '{' fields '}';
function : FN IDENTIFIER '(' fields? ')' ('->' attribute* identifier)? block;
fields : field (',' field)* ','?;
field : attribute* IDENTIFIER ':' identifier;
variable : (VAR template? | CONST | LET | OVERRIDE) IDENTIFIER (':' identifier)? ('=' expression)?;
attribute : '@' name=(IDENTIFIER | DIAGNOSTIC | CONST) ('(' expressions ')')?;

block : attribute* '{' statement* '}';

statement
    : ';'
    | (simple | jump | assertion) ';'
    | attribute* (scope | branches | selection | loop | forLoop | whileLoop)
    ;

simple
    : variable
    | UNDERSCORE '=' expression
    | expression (assignment expression | step=('++' | '--'))?
    ;

assignment : '=' | '+=' | '-=' | '*=' | '/=' | '%=' | '&=' | '|=' | '^=' | '<<=' | '>>=';
jump : RETURN expression? | BREAK (IF expression)? | CONTINUE | DISCARD;
scope : '{' statement* '}';
branches : IF expression block (ELSE IF expression block)* (ELSE block)?;
selection : SWITCH expression attribute* '{' clause* '}';
clause : (CASE selector (',' selector)* ','? | DEFAULT) ':'? block;
selector : DEFAULT | expression;
loop : LOOP attribute* '{' statement* (CONTINUING block)? '}';
forLoop : FOR '(' first=simple? ';' expression? ';' update=simple? ')' block;
whileLoop : WHILE expression block;

expression : unary (operator unary)*;

operator
    : '+' | '-' | '*' | '/' | '%' | '&' | '|' | '^' | '<<' | '>>'
    | '<' | '>' | '<=' | '>=' | '==' | '!=' | '&&' | '||'
    ;

unary : prefixes+=('-' | '!' | '~' | '*' | '&')* primary access*;
access : '.' IDENTIFIER | '[' expression ']';
primary : literal=(INTEGER | FLOAT | TRUE | FALSE) | identifier arguments? | '(' expression ')';
identifier : IDENTIFIER template?;
template : TEMPLATE_OPEN expressions TEMPLATE_CLOSE;
arguments : '(' expressions? ')';
expressions : expression (',' expression)* ','?;

// Keywords stay together, from ALIAS to WHILE, for the highlighter.
ALIAS : 'alias';
BREAK : 'break';
CASE : 'case';
CONST : 'const';
CONST_ASSERT : 'const_assert';
CONTINUE : 'continue';
CONTINUING : 'continuing';
DEFAULT : 'default';
DIAGNOSTIC : 'diagnostic';
DISCARD : 'discard';
ELSE : 'else';
ENABLE : 'enable';
FALSE : 'false';
FN : 'fn';
FOR : 'for';
IF : 'if';
LET : 'let';
LOOP : 'loop';
OVERRIDE : 'override';
REQUIRES : 'requires';
RETURN : 'return';
STRUCT : 'struct';
SWITCH : 'switch';
TRUE : 'true';
VAR : 'var';
WHILE : 'while';

OPEN_PAREN : '(';
CLOSE_PAREN : ')';
OPEN_BRACKET : '[';
CLOSE_BRACKET : ']';
OPEN_BRACE : '{';
CLOSE_BRACE : '}';
SEMICOLON : ';';
COLON : ':';
AT : '@';
UNDERSCORE : '_';
EQUALS : '=';
MINUS : '-';
DECREMENT : '--';
LESS : '<';
GREATER : '>';
GREATER_EQUAL : '>=';
SHIFT_RIGHT : '>>';
SHIFT_RIGHT_ASSIGN : '>>=';
AND_AND : '&&';
OR_OR : '||';

INTEGER : (DECIMAL | '0' [xX] HEX+) [iu]?;

FLOAT
    : DECIMAL [fh]
    | (([0-9]* '.' [0-9]+ | [0-9]+ '.') EXPONENT? | [0-9]+ EXPONENT) [fh]?
    | '0' [xX] ((HEX* '.' HEX+ | HEX+ '.') HEX_EXPONENT? | HEX+ HEX_EXPONENT)
    ;

LEADING_ZERO : '0' [0-9]+ [iufh]?;
IDENTIFIER : [_\p{XID_Start}] [\p{XID_Continue}]*;

LINE_COMMENT : '//' ~[\n-\r\u0085\u2028\u2029]* -> channel(HIDDEN);
BLOCK_COMMENT : '/*' { finishComment(); };
BLANK : [ \t-\r\u0085\u200E\u200F\u2028\u2029]+ -> skip;
STRAY : .;

fragment DECIMAL : '0' | [1-9] [0-9]*;
fragment HEX : [0-9a-fA-F];
fragment EXPONENT : [eE] [+-]? [0-9]+;
fragment HEX_EXPONENT : [pP] [+-]? [0-9]+ [fh]?;
