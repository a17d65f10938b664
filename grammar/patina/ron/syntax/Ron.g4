// Rusty Object Notation, as the `ron` crate reads it.
//
// No decision looks more than two tokens ahead, so a file of any size parses without a token list.
// Every character belongs to some token: mistakes reach the parser, where they can be explained.
// Escapes, integer ranges and attribute names are checked while the values are built.
grammar Ron;

@lexer::members {
// Block comments nest, and a raw string ends with as many hashes as it began with. Both are counted
// here, since a recursive lexer rule would add states to the shared automaton for every depth it meets.

private void finishComment() {
    int depth = 1;
    while (depth > 0 && _input.LA(1) != EOF) {
        if (take('/')) {
            depth += take('*') ? 1 : 0;
        } else if (take('*')) {
            depth -= take('/') ? 1 : 0;
        } else {
            _input.consume();
        }
    }
    if (depth > 0) {
        setType(RonParser.UNCLOSED_COMMENT);
    } else {
        setChannel(HIDDEN);
    }
}

private void finishRawString(int prefixLength) {
    int hashes = _input.index() - _tokenStartCharIndex - prefixLength - 1;
    while (_input.LA(1) != EOF) {
        if (take('"')) {
            int found = 0;
            while (found < hashes && take('#')) {
                found++;
            }
            if (found == hashes) {
                return;
            }
        } else {
            _input.consume();
        }
    }
    setType(RonParser.UNCLOSED_RAW_STRING);
}

private boolean take(char wanted) {
    boolean found = _input.LA(1) == wanted;
    if (found) {
        _input.consume();
    }
    return found;
}
}

tokens { UNCLOSED_COMMENT, UNCLOSED_RAW_STRING }

file : attribute* value EOF ;

attribute : HASH BANG OPEN_LIST NAME (extensions | EQUALS (STRING | RAW_STRING)) CLOSE_LIST ;

extensions : OPEN_GROUP NAME (COMMA NAME)* COMMA? CLOSE_GROUP ;

value
    : (NUMBER | NON_FINITE | RANGE | BOOL | NONE | STRING | RAW_STRING | BYTES | RAW_BYTES | CHAR | BYTE)
    | (NAME | RAW_NAME) group?
    | SOME group
    | group
    | list
    | map
    ;

// A struct, a tuple or the unit value.
group : OPEN_GROUP (field (COMMA field)* COMMA? | value (COMMA value)* COMMA?)? CLOSE_GROUP ;

field : (NAME | RAW_NAME | BOOL | NON_FINITE | SOME | NONE) COLON value ;

list : OPEN_LIST (value (COMMA value)* COMMA?)? CLOSE_LIST ;

map : OPEN_MAP (entry (COMMA entry)* COMMA?)? CLOSE_MAP ;

entry : value COLON value ;

OPEN_GROUP : '(' ;
CLOSE_GROUP : ')' ;
OPEN_LIST : '[' ;
CLOSE_LIST : ']' ;
OPEN_MAP : '{' ;
CLOSE_MAP : '}' ;
// These take the space that usually follows, which spares a level about a quarter of its tokens.
COMMA : ',' ' '? ;
COLON : ':' ' '? ;
HASH : '#' ;
BANG : '!' ;
EQUALS : '=' ;

BOOL : 'true' | 'false' ;
SOME : 'Some' ;
NONE : 'None' ;

// Apart from NUMBER because, without a sign, it can also name a field.
NON_FINITE : NON_FINITE_WORD ;
NUMBER : NUMERAL ;
// One token, because no space may stand beside the dots.
RANGE : NUMERAL? '..' ('='? NUMERAL)? ;
BAD_NUMBER : SIGN? '.'? [0-9] [0-9a-zA-Z_.]* ;

fragment NUMERAL : SIGN? (INTEGER | FLOAT | NON_FINITE_WORD) ;
fragment INTEGER : (DIGITS | '0b' [01] [01_]* | '0o' [0-7] [0-7_]* | '0x' HEX (HEX | '_')*) INTEGER_SUFFIX? ;
fragment INTEGER_SUFFIX : [iu] ('8' | '16' | '32' | '64' | '128') ;
fragment FLOAT : (DIGITS ('.' DIGITS?)? | '.' DIGITS) ([eE] SIGN? '_'* DIGITS)? FLOAT_SUFFIX? ;
fragment FLOAT_SUFFIX : 'f32' | 'f64' ;
fragment NON_FINITE_WORD : ('inf' | 'NaN') FLOAT_SUFFIX? ;
fragment DIGITS : [0-9] [0-9_]* ;
fragment HEX : [0-9a-fA-F] ;
fragment SIGN : [+\-] ;

STRING : '"' (~["\\] | '\\' .)* '"' ;
RAW_STRING : 'r' '#'* '"' { finishRawString(1); } ;
BYTES : 'b' STRING ;
RAW_BYTES : 'br' '#'* '"' { finishRawString(2); } ;
// Of any length, so that text in single quotes gets advice of its own.
CHAR : '\'' ((~['\\\r\n] | '\\' .)* | ['\r\n]) '\'' ;
BYTE : 'b' CHAR ;

NAME : [\p{XID_Start}_] [\p{XID_Continue}]* ;
RAW_NAME : 'r#' [\p{XID_Continue}.+\-]+ ;

LINE_COMMENT : '//' ~[\r\n]* -> channel(HIDDEN) ;
BLOCK_COMMENT : '/*' { finishComment(); } ;
SPACE : [\p{Pattern_White_Space}]+ -> skip ;

STRAY : . ;
