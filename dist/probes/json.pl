# Writes JSON for the watcher. Perl's own module for that is not in Debian's perl-base.
use strict;
use warnings;

# Node also ends a line at U+2028 and U+2029.
sub escape {
    my ($text) = @_;
    $text =~ s/([\x00-\x1f"\\])/sprintf '\\u%04x', ord $1/ge;
    $text =~ s/\xe2\x80([\xa8\xa9])/sprintf '\\u20%02x', ord($1) - 0x80/ge;
    return $text;
}

# A reference to a scalar is written bare: a number or a boolean.
sub json {
    my ($value) = @_;
    return ${$value}                                              if ref $value eq 'SCALAR';
    return '[' . join( q{,}, map { json($_) } @{$value} ) . ']' if ref $value eq 'ARRAY';
    return q{"} . escape($value) . q{"}                           if !ref $value;
    my @keys = grep { defined $value->{$_} } sort keys %{$value};
    return '{' . join( q{,}, map { json($_) . q{:} . json( $value->{$_} ) } @keys ) . '}';
}

sub number { my ($value) = @_; return defined $value ? \"$value" : undef }
sub flag   { my ($value) = @_; return $value         ? \'true'   : undef }

1;
