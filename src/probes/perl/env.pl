# Stands first on PATH as `env` and `printenv`. When a runner script starts Python or Node under `env -i`, this puts
# back the variables that load our hooks. A list of all variables, which often becomes a container's env file, leaves
# out our shims and hooks. For anything else, and for anything that a test runs, it is the real program.
our %CONFIG;

my $MAX_DEPTH    = 64;
my $SCRIPT_BYTES = 1 << 16;

# A hooked process leaves a file named after its pid. Other runners name their test in the environment.
sub inside_test {
    my %at_start = @{ $CONFIG{test_variables} };
    return 1 if grep { ( $ENV{$_} // q{} ) ne $at_start{$_} } keys %at_start;
    my $pid = getppid;
    for ( 1 .. $MAX_DEPTH ) {
        return 1 if -e "$CONFIG{test_markers}/$pid";
        ($pid) = read_start( "/proc/$pid/stat", $SCRIPT_BYTES ) =~ /.*[)] \S (\d+)/s or last;
    }
    return 0;
}

# Where the command starts, if the options clear the environment and are all ones that we know.
sub command_position {
    my ( $position, $clears ) = ( 0, 0 );
    while ( ( $ARGV[$position] // q{} ) =~ /\A-/ ) {
        my $option = $ARGV[ $position++ ];
        last if $option eq q{--};
        if ( $option =~ /\A(?:-i?|--ignore-environment)\z/ ) { $clears = 1; next }
        if ( $option =~ /\A(?:-[uC]|--unset|--chdir)\z/ ) { $position++; next }
        return if $option !~ /\A(?:-[uC].|--unset=|--chdir=)/;
    }
    $position++ while ( $ARGV[$position] // q{} ) =~ /=/;
    return $clears && $position < @ARGV ? $position : undef;
}

# The variables that the command needs: it names one of their programs, or is a script that does.
sub needed_variables {
    my (@command) = @_;
    return if $command[0] =~ m{(?:\A|/)docker(?:-compose)?\z};
    my $text = join "\n", "@command", grep { /\A#!/ } map { read_start( $_, $SCRIPT_BYTES ) } grep { -f } @command;
    return grep { $text =~ /$_->{programs}/i && $text !~ /$_->{refused}|$_->{reads_file}/ } @{ $CONFIG{variables} };
}

sub assignments {
    my ( $options, @variables ) = @_;
    my %given = map { split /=/, $_, 2 } grep { /\A[^-].*=/s } @{$options};
    my $path  = $given{PATH} // '/usr/bin:/bin';
    my @carried = index( $path, $CONFIG{bin} ) < 0 ? "PATH=$CONFIG{bin}:$path" : ();
    for my $variable (@variables) {
        my $value = add_our_part( $variable, remove_our_part( $variable, $given{ $variable->{name} } ) );
        push @carried, "$variable->{name}=$value" if defined $value;
    }
    return @carried;
}

my $position = $CONFIG{name} eq 'env' && command_position();
my @needed   = $position && !inside_test() ? needed_variables( @ARGV[ $position .. $#ARGV ] ) : ();
splice @ARGV, $position, 0, assignments( [ @ARGV[ 0 .. $position - 1 ] ], @needed ) if @needed;
if ( join( "\0", @ARGV, q{} ) =~ /\A(?:(?:-0|--null|-u\0\w+|--unset=\w+|\w+=[^\0]*)\0)*\z/ ) {
    remove_our_variables( grep { $_->{prefix} } @{ $CONFIG{variables} } );

    # A test has our PATH in its own environment, and may compare the two.
    remove_shims_from_path() if !inside_test();
}
become( $CONFIG{real}, $CONFIG{name}, @ARGV );
