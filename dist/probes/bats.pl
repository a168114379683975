# What the processes of bats tell the watcher.
use strict;
use warnings;

# The part of a lineage up to the process that bats started for a test. It is empty if there is none.
sub within_bats_test {
    my (@chain) = @_;
    pop @chain while @chain && !Procfs::runs( $chain[-1]{pid}, 'bats-exec-test' );
    return @chain;
}

# With `--jobs`, bats sleeps until a slot is free. Its shell's output then goes to the file for the next test's pid.
sub is_waiting_for_bats_slot {
    my ($shell) = @_;
    return $shell && ( readlink("/proc/$shell/fd/1") // q{} ) =~ m{/parallel_output/\d+/pid\z};
}

# Gives equal environments one number, which says nothing of what is in them. The bats that was started is asked, since
# a test also has what its `setup_file` exported.
my %environments;

sub number_environment {
    my ($pid) = @_;
    open my $file, '<', "/proc/$pid/environ" or return;
    my @variables = do { local $/ = "\0"; <$file> };
    close $file;
    my $text  = join q{}, sort grep { !/\A(?:_|SHLVL|OLDPWD|GITHUB_\w+)=/ } @variables;
    my $count = keys %environments;
    return $environments{$text} //= "bats-$count";
}

1;
